import { toJsonSchema } from '@valibot/to-json-schema';
import type * as v from 'valibot';
import { version } from '../../package.json' with { type: 'json' };
import { refusal } from '../api/fields.ts';
import { type Route, routes } from '../api/index.ts';

function jsonSchema(schema: v.GenericSchema): ReturnType<typeof toJsonSchema> {
  const { $schema: _ofTheDocument, ...described } = toJsonSchema(schema, {
    target: 'draft-2020-12',
    typeMode: 'input',
    // Checks that are functions have no description in JSON.
    errorMode: 'ignore',
  });
  return described;
}

function json(description: string, schema?: v.GenericSchema): object {
  return { description, content: schema && { 'application/json': { schema: jsonSchema(schema) } } };
}

function operation(operationId: string, path: string, route: Route): object {
  const { summary, access, query, body, reply, creates } = route;
  const inPath = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string' },
  }));
  const { properties = {}, required = [] } = query ? jsonSchema(query) : {};
  const inQuery = Object.entries(properties).map(([name, schema]) => ({
    name,
    in: 'query',
    required: required.includes(name),
    schema,
  }));
  return {
    operationId,
    summary,
    security: access === 'player' ? [{ token: [] }] : [{}, { token: [] }],
    parameters: [...inPath, ...inQuery],
    requestBody: body && { ...json(summary, body), required: true },
    responses: {
      [reply ? 200 : 204]: json(creates ? 'It was there already' : 'Done', reply),
      ...(creates && { 201: json('Made', reply) }),
      default: { $ref: '#/components/responses/refusal' },
    },
  };
}

export function describeApi(): { openapi: string } & Record<string, unknown> {
  const paths: Record<string, Record<string, object>> = {};
  for (const [name, route] of Object.entries<Route>(routes)) {
    const path = `/${route.path.replace(':level', ':game/:slug').replace(/:(\w+)/g, '{$1}')}`;
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: operation(name, path, route) };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Orbicade', version },
    // Relative to this description, so it holds under any sub-path.
    servers: [{ url: '.' }],
    paths,
    components: {
      securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
      responses: { refusal: json('Refused', refusal) },
    },
  };
}
