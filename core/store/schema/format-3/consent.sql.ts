/** Finds an undiscoverable actor by its profile's address, and the pages that name it as their alternate. */
export const CONSENT_SCHEMA = `
CREATE INDEX opted_out_profiles ON account_claims (urls ->> 0) WHERE opted_out;
CREATE INDEX named_documents ON identifier_claims (value) WHERE property = 'document';
`;
