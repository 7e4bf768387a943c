/** The parts of blessed that we use. Its published types lack most of them. */
declare module "blessed" {
  export type Row = [attribute: number, character: string][] & { dirty: boolean };

  export interface Screen {
    readonly width: number;
    readonly height: number;
    /** What to show, and what is shown. A resize replaces both. */
    readonly lines: Row[];
    readonly olines: Row[];
    readonly program: {
      readonly cursorHidden: boolean;
      cursorPos(row: number, column: number): void;
      showCursor(): void;
      hideCursor(): void;
      setMode(mode: string): void;
      resetMode(mode: string): void;
      flush(): void;
    };
    draw(firstRow: number, lastRow: number): void;
    enter(): void;
    leave(): void;
    destroy(): void;
    on(event: "resize", listener: () => void): void;
  }

  const blessed: {
    screen(options: object): Screen;
    /** Its reader of terminfo, with the folders that it searches. */
    readonly Tput: { ipaths: string[] };
  };

  export default blessed;
}
