/** Support's workbench: the screens that simulate, debug and trace. */
package dev.loadstone.app.ui.support;
