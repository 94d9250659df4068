/** Reads files as people save them: delimited text, SAP's list downloads and xlsx workbooks. */
package dev.loadstone.data.source.file;
