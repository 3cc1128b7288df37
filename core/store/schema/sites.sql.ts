export const SITES_SCHEMA = '';
