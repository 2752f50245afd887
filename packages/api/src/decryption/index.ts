export {
  addDecryptionMeasure,
  correctDecryption,
  createDecryptionUploads,
  dateDecryption,
  deleteDecryption,
  loadDecryption,
  loadDecryptionLink,
  loadDecryptions,
  loadLabTrends,
  renameDecryption,
  typeDecryption,
} from './calls.ts';
