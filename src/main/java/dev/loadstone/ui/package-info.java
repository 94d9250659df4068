/** The browser's door: the shell around all screens, with signing in, navigation and the handling of failures. */
package dev.loadstone.ui;
