/** SAP's standard function modules and utility classes that routines call, written in ABAP in this package's resources. */
package dev.loadstone.abap.library;
