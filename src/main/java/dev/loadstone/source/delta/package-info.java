/** The record of what each DTP's delta has taken. */
package dev.loadstone.source.delta;
