// Imported before any schema is built: zod would otherwise try `eval`, which the content security policy reports.

import { config } from 'zod';

config({ jitless: true });
