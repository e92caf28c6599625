// A stock Fastify app: its default logger, no schemas, and textbook formulas.
import Fastify from 'fastify';
import { ROUTES } from '../support/routes.js';

const app = Fastify({ logger: true });
for (const route of ROUTES) app.post(route.path, async (request) => route.textbook(request.body as never));
await app.listen({ port: Number(process.env.PORT), host: '127.0.0.1' });
