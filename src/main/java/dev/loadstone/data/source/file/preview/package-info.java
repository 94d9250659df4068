/** Proposes fields, a key and read settings from a file's content. */
package dev.loadstone.data.source.file.preview;
