import { serve } from './connection.ts';

serve(async () => (await import('./service.ts')).service);
