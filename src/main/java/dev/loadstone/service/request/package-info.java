/** Requests, their packages and messages: stored, read under the user's role, and announced as they change. */
package dev.loadstone.service.request;
