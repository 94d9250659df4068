/** The designer: the list of objects, and the frame in which each is edited, checked, activated and restored. */
package dev.loadstone.app.ui.design;
