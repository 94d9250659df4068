/** The shell around all screens, with signing in, navigation and the handling of failures. */
package dev.loadstone.app.ui;
