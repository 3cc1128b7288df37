/** Dropped files travel over the socket. A larger message closes it, before the message is read. */
export const MAX_MESSAGE_BYTES = 96 * 1024 * 1024;

/** A file that the window has not fetched by then is removed. */
export const DOWNLOAD_LIFETIME_MS = 10 * 60_000;
