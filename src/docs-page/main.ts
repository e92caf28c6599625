// Shows the service's OpenAPI document in Scalar's API reference.
import type { AnyApiReferenceConfiguration } from '@scalar/types/api-reference';

/** Defined by `scalar.js`, which the page loads first. */
declare const Scalar: { createApiReference(element: string, configuration: AnyApiReferenceConfiguration): void };

/** The address that the document's quick start is written for. */
const DEFAULT_ROOT = 'http://127.0.0.1:3000';
/** The service as this browser reaches it, with any proxy's path prefix. */
const root = new URL('.', location.href).href.slice(0, -1);

const response = await fetch('openapi.json');
if (!response.ok) throw new Error(`The OpenAPI document could not be loaded: status ${response.status}`);
const content = await response.json();
content.info.description = content.info.description.replaceAll(DEFAULT_ROOT, () => root);
// Scalar would put the document's relative server, ".", into its code samples as it stands.
content.servers = [{ url: root }];

document.querySelector('.placeholder')?.remove();
Scalar.createApiReference('#reference', {
  content,
  documentDownloadType: 'json',
  modelsSectionLabel: 'Schemas',
  orderSchemaPropertiesBy: 'preserve',
  showOperationId: true,
  defaultHttpClient: { targetKey: 'shell', clientKey: 'curl' },
  featuredClients: ['shell/curl', 'js/fetch', 'python/requests', 'csharp/httpclient'],
  // A key that is typed into the page is forgotten with it.
  persistAuth: false,
  // Each of these would call Scalar's own servers, or lead to them.
  withDefaultFonts: false,
  telemetry: false,
  agent: { disabled: true },
  mcp: { disabled: true },
  showDeveloperTools: 'never',
  hideClientButton: true,
});
