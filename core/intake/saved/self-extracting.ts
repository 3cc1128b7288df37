// SingleFile's self-extracting page: an empty HTML shell around a zip, which holds the page as index.html.

import { inflateRawSync } from 'node:zlib';
import { codeOf } from '../../model/problem.ts';
import { MAX_DOCUMENT_BYTES, packedFile, tooLarge } from '../files/file-problems.ts';

/** The zip's local header of that file, deflated. Zip libraries look for a directory, which the shell has displaced. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: the header is binary
const PAGE_HEADER = /PK\x03\x04.{4}\x08\x00.{16}\x0a\x00(..)index\.html/s;

export function isSelfExtracting(markup: string): boolean {
  return /^\s*(?:<!doctype[^>]*>\s*)?<html data-sfz[\s>]/i.test(markup.slice(0, 512));
}

export function selfExtractedPage(bytes: Buffer, name: string): Buffer {
  const header = PAGE_HEADER.exec(bytes.toString('latin1'));
  if (!header) throw packedFile(name, 'zip');
  const extraBytes = Buffer.from(header[1] ?? '', 'latin1').readUInt16LE();
  try {
    const packed = bytes.subarray(header.index + header[0].length + extraBytes);
    return inflateRawSync(packed, { maxOutputLength: MAX_DOCUMENT_BYTES });
  } catch (error) {
    throw codeOf(error) === 'ERR_BUFFER_TOO_LARGE' ? tooLarge(name) : packedFile(name, 'zip');
  }
}
