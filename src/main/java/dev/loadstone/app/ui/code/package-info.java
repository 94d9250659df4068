/** The editor for routines and formulas, with what it knows of each kind of routine. */
package dev.loadstone.app.ui.code;
