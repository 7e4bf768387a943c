export type SetPieceId = string;
export const SET_PIECES: Record<string, { takeOne?: true }> & Record<SetPieceId, object> = {};
