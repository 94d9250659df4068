/** ABAP's data types, which the checker assigns and which generic data carries at run time. */
package dev.loadstone.abap.type;
