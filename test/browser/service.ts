import { listen } from '../support/app.js';

/** `SERVICE_URL` aims the tests at a running service, such as an installed package or an image. */
export const url = process.env.SERVICE_URL || (await listen()).url;
