/** Data objects, internal tables and their conversions. Tables and values contain each other, so they stay together. */
package dev.loadstone.abap.runtime.value;
