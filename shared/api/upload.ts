/**
 * A `fetch` for ky that sends the form with XMLHttpRequest. Fetch reports progress only for a
 * streamed body, which Chromium refuses to send over HTTP/1.1.
 */
export function uploadWithProgress(form: FormData, onProgress?: (percent: number) => void) {
  return (input: RequestInfo | URL) =>
    new Promise<Response>((resolve, reject) => {
      const request = new Request(input);
      const xhr = new XMLHttpRequest();
      xhr.open(request.method, request.url);
      xhr.withCredentials = request.credentials === 'include';
      request.headers.forEach((value, name) => xhr.setRequestHeader(name, value));
      request.signal.addEventListener('abort', () => xhr.abort());

      xhr.upload.onprogress = ({ loaded, total }) =>
        onProgress?.(Math.round((100 * loaded) / total));
      xhr.onload = () =>
        resolve(new Response(xhr.responseText, { status: xhr.status, headers: headersOf(xhr) }));
      xhr.onerror = () => reject(new TypeError('The upload did not reach the server.'));
      xhr.onabort = () => reject(new DOMException('The upload was cancelled.', 'AbortError'));
      xhr.send(form);
    });
}

function headersOf(xhr: XMLHttpRequest): [string, string][] {
  const lines = xhr.getAllResponseHeaders().matchAll(/^([^:]+): (.*)$/gm);
  return [...lines].map(([, name = '', value = '']) => [name.trim(), value]);
}
