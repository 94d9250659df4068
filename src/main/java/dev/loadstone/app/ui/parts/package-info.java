/** The small components and formats that all screens share, so that they look and read alike. */
package dev.loadstone.app.ui.parts;
