import type { Page } from '@playwright/test';

export async function serveWithPolicy(page: Page, policy: string): Promise<void> {
  await page.context().route('**/*', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), 'content-security-policy': policy } });
  });
}
