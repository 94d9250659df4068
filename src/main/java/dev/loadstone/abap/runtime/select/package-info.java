/** What generated code calls to run SELECTs. */
package dev.loadstone.abap.runtime.select;
