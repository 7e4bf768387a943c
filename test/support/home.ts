export function useScratchHome() {}
