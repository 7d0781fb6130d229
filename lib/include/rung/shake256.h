/* shake256 */
