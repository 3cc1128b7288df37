import { readFileSync } from 'node:fs';
import tls, { type SecureContext } from 'node:tls';

/** Where Debian, Fedora and openSUSE, and the systems built on them, gather the certificates that they trust. */
const BUNDLES = ['/etc/ssl/certs/ca-certificates.crt', '/etc/pki/tls/certs/ca-bundle.crt', '/etc/ssl/ca-bundle.pem'];

function certificatesIn(file: string | undefined): string[] {
  try {
    return (file && readFileSync(file, 'latin1').match(/-{5}BEGIN CERTIFICATE-{5}[^-]+-{5}END CERTIFICATE-{5}/g)) || [];
  } catch {
    return [];
  }
}

/** Trusts whom Node does and whom the system does, such as an office's own authority. */
export function systemTrust(): SecureContext {
  const { SSL_CERT_FILE, NODE_EXTRA_CA_CERTS } = process.env;
  // From Node 22.15, and so in the desktop app. Only this reads the stores of Windows and macOS.
  const { getCACertificates } = tls as { getCACertificates?(type: 'system'): string[] };
  const system = getCACertificates?.('system') ?? (SSL_CERT_FILE ? [SSL_CERT_FILE] : BUNDLES).flatMap(certificatesIn);
  const ca = new Set([...tls.rootCertificates, ...system, ...certificatesIn(NODE_EXTRA_CA_CERTS)]);
  return tls.createSecureContext({ ca: [...ca] });
}
