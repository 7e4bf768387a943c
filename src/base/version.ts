/** The release. A test keeps it the same as package.json's, which would cost every start a file to read. */
export const VERSION = "0.1.0";
