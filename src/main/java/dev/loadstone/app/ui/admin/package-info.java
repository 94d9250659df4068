/** The screens for users and their roles, one's own password, and API tokens. */
package dev.loadstone.app.ui.admin;
