/** The record of what each DTP's delta has taken. */
package dev.loadstone.data.source.delta;
