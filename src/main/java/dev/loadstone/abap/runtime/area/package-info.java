/** What the built-in area classes call to attach to shared memory. */
package dev.loadstone.abap.runtime.area;
