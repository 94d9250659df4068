/** The screens that show rows: staged files, stores and error stacks. */
package dev.loadstone.app.ui.data;
