/** What a load reads: files, tables and stores, cut into packages that any worker can read on its own. */
package dev.loadstone.data.source;
