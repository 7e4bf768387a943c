// The example imports the package by its name, and so runs against the build.
import "../../examples/hunger.test.js";
