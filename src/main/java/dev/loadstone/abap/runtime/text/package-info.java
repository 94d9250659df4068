/** The text statements, text functions and formats. Callers pass fields with their trailing blanks where those count. */
package dev.loadstone.abap.runtime.text;
