/** Shared by the styles and the layout, which has to know each box's size before it is drawn. */
export const TITLE = { size: 14, line: 20 };
export const CAPTION = { size: 12, line: 16 };
export const PADDING = { x: 12, y: 8 };
export const ICON_WIDTH = 18;
export const LABEL_PADDING = 5;
