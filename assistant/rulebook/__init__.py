"""The quick reference: articles in our own words, tables from the rules' data, a glossary and search."""
