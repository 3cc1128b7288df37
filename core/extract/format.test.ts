import { expect, test } from 'vitest';
import { syntaxOf } from './format.ts';

test.each([
  ['<p>Hello', '', 'html'],
  ['Hello', 'text/html', 'html'],
  ['<?xml version="1.0"?><html>', 'text/xml', 'html'],
  ['<!-- <rdf:RDF> --><html>', 'text/html', 'html'],
  ['<!DOCTYPE html><title>Not found</title>', 'application/rdf+xml', 'html'],
  ['<html>Not found', 'text/turtle', 'html'],
  ['<!DOCTYPE rdf:RDF [<!ENTITY a "b">]><!-- c --><rdf:RDF>', 'text/html', 'rdf-xml'],
  ['<foaf:Person>', 'text/xml', 'rdf-xml'],
  ['<?xml version="1.0"?><rss>', 'text/plain', 'unknown'],
  ['PREFIX a: <http://a.example/>', 'text/plain', 'turtle'],
  ['<#me> a <#Person> .', 'text/turtle', 'turtle'],
  ['[ {"a": 1} ]', 'text/plain', 'json'],
  ['Hello', 'text/plain', 'text'],
  ['body { color: red }', 'text/css', 'unknown'],
])('%s served as "%s" is %s', (text, mediaType, syntax) => {
  expect(syntaxOf(text, mediaType)).toBe(syntax);
});
