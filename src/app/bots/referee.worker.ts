import { serve } from '../worker/connection.ts';

serve(async () => (await import('../../bots/referee.ts')).referee);
