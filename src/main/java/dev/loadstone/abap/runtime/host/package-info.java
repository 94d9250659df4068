/** What routines and the engine exchange: the facts of a load, budgets, messages and failures. */
package dev.loadstone.abap.runtime.host;
