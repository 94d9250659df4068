/** The file formats: delimited text, SAP's lists and workbooks, each read into a grid. */
package dev.loadstone.data.source.file.format;
