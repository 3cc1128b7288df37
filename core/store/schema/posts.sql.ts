export const POSTS_SCHEMA = '';
