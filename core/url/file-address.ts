const FILE =
  /^[^?]*\/\/[^?]*\/[^?]*\.(?:jpe?g|png|gif|webp|avif|svg|ico|bmp|tiff?|mp[34]|m4[av]|ogg|wav|flac|avi|mov|mkv|webm|wmv|flv|swf|pdf|docx?|xlsx?|pptx?|od[tsp]|zip|rar|7z|gz|tgz|bz2|xz|tar|iso|exe|msi|dmg|apk|css|js|woff2?|ttf)(?:\?|$)/i;

/** That of a picture, a film, a download or an asset, which is no page. */
export function isFileAddress(url: string): boolean {
  return FILE.test(url);
}
