import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';

const agent = new Agent({ keepAlive: true });

/** Lighter than `fetch`, whose own cost would flatter every ratio to the health check. Throws for a refusal. */
export async function ask(url: string, token?: string, body?: object): Promise<string> {
  const headers = {
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(body && { 'Content-Type': 'application/json' }),
  };
  const sent = request(url, { agent, headers, method: body ? 'POST' : 'GET' });
  const [response] = await once(sent.end(body && JSON.stringify(body)), 'response');
  const reply = await text(response);
  if (response.statusCode >= 400) throw new Error(`${url}: ${reply}`);
  return reply;
}
