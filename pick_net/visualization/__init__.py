"""Drawing of boxes, thumbnails, legends and contact sheets."""
