/** What compiled routines run on. This package calls their entry points; its subpackages hold their data. */
package dev.loadstone.abap.runtime;
