//! The scores of the two papers, one to a file.
