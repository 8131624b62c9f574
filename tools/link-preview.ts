// npm run screenshots
// Takes the picture that chat apps show beside a link to the site: the home screen, without its buttons.
import { withSite } from './site.ts';

const POSTER = `
  .home > :not(.hero, .game-cards), .hero .row, .game-card p { display: none }
  .wordmark { font-size: 8.5rem }
  .hero p { font-size: 2rem }
  .game-card h2 { font-size: 1.8rem; text-align: center }`;

await withSite(async (open) => {
  const page = await open({
    viewport: { width: 1200, height: 630 },
    bypassCSP: true,
    reducedMotion: 'reduce',
  });
  await page.goto('./');
  await page.locator('.game-cards').waitFor();
  await page.addStyleTag({ content: POSTER });
  await page.screenshot({ path: 'public/preview.jpg', type: 'jpeg', quality: 85 });
});
