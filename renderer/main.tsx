import './api/jitless.ts';
import './words/valid-language.ts';
import '@mantine/core/styles.css';
import '@mantine/notifications/styles.css';
import './theme/global.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { followAnnouncements } from './api/announcements.ts';
import { queryClient } from './api/queries.ts';
import { App } from './shell/app.tsx';

void followAnnouncements();

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <QueryClientProvider client={queryClient}>
      <App />
    </QueryClientProvider>,
  );
}
