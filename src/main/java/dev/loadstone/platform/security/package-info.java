/** Who may do what: users, their roles, passwords and API tokens. */
package dev.loadstone.platform.security;
